# A turnout is a switch, called by its name. A target works the first, and the driver throws the second.
carom: 1
title: The junction
hint: Light the signal to take the branch. In the tunnel, throw the switch ahead for the yard.
translations: {ja: {title: 分岐点, hint: 信号の的を灯して支線へ。トンネルの中で前方のポイントを切り替え、操車場へ向かおう。}}
chapter: lines
par: 2
sky: '#8fbce0'
sun: [-0.55, 0.55, -0.55]
ambient: 0.48
clouds: 0.45
hills: '#7f9878'
settings: {shot.seconds: 2}
player: {look_at: [0, 1.6, 30]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- box: {at: [15, -0.8, 50], size: [100, 1, 130], color: '#a0b870', mottle: 3}
- track:
    at: [0, 0, -6]
    joints: 10
    pieces:
    - straight: {length: 24}
    - turnout: {name: west, radius: 30, angle: 25}
    - straight: {length: 14}
    - buffer: {}
- track:
    from: west
    joints: 10
    pieces:
    - straight: {length: 4}
    - straight: {length: 12, in: tunnel}
    - turnout: {name: yard, radius: 25, angle: -25}
    - straight: {length: 8}
    - buffer: {}
- track:
    from: yard
    style: narrow
    joints: 8
    pieces:
    - straight: {length: 12, in: bridge}
    - crossing: {name: level, length: 8}
    - straight: {length: 6}
    - buffer: {}
- track: {from: level.left, style: narrow, pieces: [{straight: {length: 8}}, {buffer: {}}]}
- track: {from: level.right, style: narrow, pieces: [{straight: {length: 8}}, {buffer: {}}]}
- train: {at: [0, 0, 6], cars: 2, top_speed: 9, color: '#3f7f9f', aboard: true}
- target: {at: [-3, 2, 15], radius: 0.8, bounces: 1, triggers: west}

# The yard, where the target is walled in on three sides
- wall: {points: [[5, -0.3, 76], [5, -0.3, 92], [19, -0.3, 92], [19, -0.3, 76]], height: 5, thickness: 0.5, color: '#c8705a'}
- target: {at: [8, 2, 86], radius: 0.8, bounces: 1}

# The station, the woods, the pond and the yard's trim
- box: {at: [7.6, 0.1, 13], size: [11, 0.8, 20], color: '#e3d0b0', checker: 1}
- use: {name: house, at: [9.6, 0.5, 19], angle: -90, color: '#c8705a'}
- use: {name: lamp, at: [3.6, 0.5, 5], copies: 3, every: [0, 7]}
- use: {name: bench, at: [5.5, 0.5, 14.5], angle: -90}
- use: {name: barrel, at: [5.2, 0.5, 21.4], copies: 2, every: [0.8, 0.5]}
- capsule: {at: [-3, -0.3, 15], from: [0, 0, 0], to: [0, 1.4, 0], radius: 0.07, color: '#39435c', solid: false}
- use: {name: fence, at: [-5, -0.3, 44], angle: 90, copies: 18, every: [2.5, 0]}
- use: {name: flowers, at: [-3.6, -0.3, 22], scale: 1.4, copies: 4, every: [0, 3.5], color: '#e9785a'}
- use: {name: tower, at: [-13, -0.3, 42], angle: 160, color: '#3f8f94'}
- use: {name: house, at: [-15, -0.3, 33], angle: 100, color: '#c8705a'}
- use: {name: tree, at: [-10, -0.3, 22], scale: 1.2, copies: 2, every: [7, 30], color: '#e8a050'}
- use: {name: mound, at: [17.5, -0.3, 34], scale: 11, color: '#8fb068'}
- use: {name: grove, at: [22, -0.3, 44], angle: -70, copies: 3, every: [14, 0]}
- use: {name: grove, at: [-24, -0.3, 70], angle: 90, scale: 1.3, copies: 5, every: [17, 0]}
- use: {name: grove, at: [-14, -0.3, 99], scale: 1.4, copies: 4, every: [17, 0]}
- use: {name: mound, at: [44, -0.3, 70], scale: 20, copies: 2, every: [0, -40], color: '#8fb068'}
- wall: {points: [[-10, -0.3, 63], [2, -0.3, 60], [12.5, -0.3, 62.5]], thickness: 9, height: 0.02, color: '#e3c896', solid: false}
- wall: {points: [[-10, -0.3, 63], [2, -0.3, 60], [12.5, -0.3, 62.5]], thickness: 7.6, height: 0.024, color: '#4fa8b8', mottle: 1, solid: false}
- use: {name: rocks, at: [6, -0.3, 66], copies: 2, every: [-3, -11]}
- wall: {points: [[5, 4.7, 76], [5, 4.7, 92], [19, 4.7, 92], [19, 4.7, 76]], height: 0.35, thickness: 0.9}
- use: {name: bay, at: [8, -0.3, 91.72], angle: 180, copies: 3, every: [-4, 0]}
- use: {name: bay, at: [5.28, -0.3, 88], angle: 90, copies: 3, every: [4.5, 0]}
- use: {name: bay, at: [18.72, -0.3, 79], angle: -90, copies: 3, every: [4.5, 0]}
- use: {name: tower, at: [4, -0.3, 76], angle: 180, scale: 0.7, copies: 2, every: [-16, 0], color: '#3f8f94'}

groups:
  bay: # a blind arch in the wall
  - use: {name: arch, scale: 2.1, color: '#f3ead8'}
  - use: {name: arch, at: [0, 0.02], scale: 1.9, color: '#3f6f80'}

solution:
- {time: 0.2, look_at: [-2.19, -1.25, 13.71]}
- {time: 0.5, fire: true}
- {time: 2, throttle: 1}
- {time: 7.5, switch: true}
- {time: 14, look_at: [10.11, 0.13, 89.09], fire: true}
