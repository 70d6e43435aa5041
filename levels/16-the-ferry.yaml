# A shell that moves, and carries its world and whoever stands in it. Shots are short, so the buoys are out of reach
# of the quays.
carom: 1
title: The ferry
hint: Shots are short here. Ride the island across, and bank out of its sides as the buoys go by.
translations: {ja: {title: 渡し船, hint: ここでは球が遠くへ届きません。島に乗って渡り、ブイの横で外へバンクさせよう。}}
chapter: hollows
par: 2
sky: '#86c0e8'
sun: [0.5, 0.65, 0.55]
ambient: 0.48
clouds: 0.35
hills: '#5f9fa8'
settings: {shot.seconds: 1}
player: {at: [8.4, 14], look_at: [2, 2.5, 0]}
include: parts/town.yaml

objects:
- box: &quay {at: [0, -2, 9], size: [20, 4, 14], color: '#e0c8a0', checker: 1}
- box: {<<: *quay, at: [0, -2, -31]}
- sphere:
    radius: 8
    color: '#7fd6d0'
    inside: lagoon
    openings: [{at: [0.6, 2, 7.7], radius: 2.8}, {at: [-7.5, 2.5, -1], radius: 4}, {at: [7.5, 2.5, -1], radius: 4}]
    motion: {slide: [0, -22], seconds: 14, pause: 3}
    name: ferry
- plate: {at: [0, 0, 3], radius: 2.4, latch: true, color: '#c89868', triggers: ferry}
- use: {name: buoy, at: [-10.2, -10.5]}
- use: {name: buoy, at: [10.2, -11.5]}

# The harbour
- box: {at: [0, -1.7, -12], size: [80, 0.2, 80], color: '#3fa5b8', mottle: 3, solid: false}
- box: {at: [0, -2, -43], size: [56, 4, 10], color: '#e0c8a0'}
- use: {name: street, at: [-13, -43], copies: 2, every: [25, 0]}
- use: {name: lighthouse, at: [-6.5, -34], scale: 1.1}
- use: {name: bollard, at: [-9.4, 15], copies: 5, every: [0, -3]}
- use: {name: bollard, at: [9.4, 15], copies: 5, every: [0, -3]}
- use: {name: lamp, at: [-8.6, -25], copies: 2, every: [17.2, 0]}
- use: {name: barrel, at: [5.6, -30], copies: 3, every: [0.9, -0.4]}
- use: {name: boat, at: [-15, -1.6, -4], angle: 50, scale: 1.2, color: '#e9785a'}
- use: {name: boat, at: [16, -1.6, -12], angle: 140, scale: 1.3, color: '#39538c'}
- use: {name: street, at: [0, 19.5], angle: 180}
- box: {at: [0, -2, 20], size: [26, 4, 8], color: '#e0c8a0'}

groups:
  buoy:
  - target: {at: [0, 2.8, 0], radius: 1, bounces: 1}
  - sphere: {at: [0, -1.4, 0], radius: 0.9, color: '#e9785a', solid: false}
  - capsule: {from: [0, -1, 0], to: [0, 1.7, 0], radius: 0.08, color: '#f3ead8', solid: false}
  bollard:
  - capsule: {from: [0, 0, 0], to: [0, 0.5, 0], radius: 0.17, color: '#39435c'}
  - sphere: {at: [0, 0.6, 0], radius: 0.24, color: '#39435c'}

shapes:
  palm:
    union:
      of:
      - cone: {at: [0, 2.5, 0], radius: 0.25, top: 0.12, height: 5, color: '#9a7048', stripes: 0.2}
      - ring: {at: [0, 5, 0], copies: 5, of: {ellipsoid: {at: [1.1, -0.2, 0], rotate: [0, 0, -22], size: [2.6, 0.35, 0.9], color: '#3faf6e'}}}

worlds:
  lagoon:
    sky: '#ffb08a'
    sun: [-0.6, 0.5, 0.45]
    ambient: 0.45
    clouds: 0.3
    range: 90
    shape:
      union:
        of:
        - plane: {at: [0, {swing: [-0.45, -0.3], seconds: 5}, 0], color: '#2fb0c0'}
        - union:
            smooth: 1
            color: '#f0dca8'
            mottle: 1.5
            of:
            - cylinder: {at: [0, -1, 0], radius: 9, height: 2}
            - ellipsoid: {at: [-26, -1, -44], size: [30, 17, 22], color: '#8a78b0'}
        - use: {name: palm, at: [-2.8, 0, -5], rotate: [0, 0, 8]}
        - use: {name: palm, at: [3.2, 0, -4.6], rotate: [-6, 30, -9]}

solution:
- {time: 0, move: [-0.6, -0.8]}
- {time: 3.2, move: [0, -1]}
- {time: 3.6, move: [0, 0]}
- {time: 8, look_at: [-9.27, -2.07, -9.93], fire: true}
- {time: 9, look_at: [8.88, -1.9, -11.52], fire: true}
