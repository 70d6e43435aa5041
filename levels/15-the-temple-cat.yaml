# A model as a shell, with three targets in a line from its floor to its head.
# Only its body and head are skin, so its collar and eyes hang in the sky within.
carom: 1
title: The temple cat
hint: Walk in and look up. One shot at the star by your feet can light all three.
translations: {ja: {title: 神殿の猫, hint: 中に入って見上げよう。足もとの星に撃てば、1発で3つとも灯せます。}}
chapter: hollows
par: 1
sky: '#6fb4d8'
sun: [0.2, 0.52, 0.83]
ambient: 0.48
fog: 0.001
clouds: 0.3
hills: '#d8a078'
player: {at: [27, 35], look_at: [0, 16, 0]}
include: [parts/nature.yaml, parts/town.yaml]

materials:
  sand: {swallows: true, color: '#e6c48e'}

objects:
- box: {at: [0, -0.5, 0], size: [150, 1, 150], material: sand, mottle: 4}
- model: {file: ../assets/cat.obj, at: [0, -1, 0], height: 38, skin: [body, head], inside: night}
- target: {at: [0, 6, -0.9], radius: 0.9, bounces: 1}
- target: {at: [0, 16, 1.2], radius: 1.4, bounces: 1}
- target: {at: [0, 28, 3.8], radius: 2, bounces: 1}
- use: {name: star, at: [0, 0.05, -2], scale: 0.9, color: '#ffd98a'}

# The temple, turned to face the start
- use: {name: temple, angle: 37.6}
- use: {name: pyramid, at: [-52, 2], angle: 5, scale: 21, color: '#ecc890'}
- use: {name: pyramid, at: [6, -56], angle: 5, scale: 17, color: '#ecc890'}
- use: {name: pyramid, at: [32, -52], angle: 5, scale: 10, color: '#e0b47c'}

groups:
  temple:
  - panel: {corners: [[-27, 0.02, -24], [27, 0.02, -24], [27, 0.02, 20], [-27, 0.02, 20]], color: '#f0dcb8', checker: 3, solid: false}
  - panel: {corners: [[-2.6, 0.04, 8], [2.6, 0.04, 8], [2.6, 0.04, 52], [-2.6, 0.04, 52]], color: '#d08462', checker: 1.3, solid: false}
  - use: {name: pool, at: [-6.5, 30], copies: 2, every: [13, 0]}
  - use: {name: obelisk, at: [-15, 17], copies: 2, every: [30, 0]}
  - use: {name: colonnade, at: [-24, 0], angle: 90, copies: 2, every: [0, 48]}
  - use: {name: colonnade, at: [0, -22]}
  - use: {name: palms, at: [-14, 28], scale: 1.25, copies: 2, every: [-16, -13]}
  - use: {name: palms, at: [14, 28], angle: 180, scale: 1.25, copies: 2, every: [-16, 13]}
  colonnade:
  - use: {name: column, at: [-17.5, 0], scale: 2.4, copies: 6, every: [7, 0], color: '#3f9a9c'}
  - box: {at: [0, 12.7, 0], size: [39, 1.4, 2.6], color: '#d08462'}
  - box: {at: [0, 13.7, 0], size: [40, 0.6, 3.6], color: '#f3ead8'}
  pool:
  - wall: {points: [[-2.5, -9], [2.5, -9], [2.5, 9], [-2.5, 9]], closed: true, thickness: 0.5, height: 0.3, color: '#f3ead8'}
  - panel: {corners: [[-2.5, 0.15, -9], [2.5, 0.15, -9], [2.5, 0.15, 9], [-2.5, 0.15, 9]], color: '#3fb0b8', mottle: 1, glow: 0.15}
  obelisk:
  - box: {at: [0, 0.75, 0], size: [3, 1.5, 3], color: '#f3ead8'}
  - box: {at: [0, 8, 0], size: [1.7, 14, 1.7], color: '#d08462'}
  - box: {at: [0, 14, 0], size: [1.8, 0.6, 1.8], color: '#3f9a9c'}
  - use: {name: pyramid, at: [0, 15, 0], scale: 1, color: '#f0bd4f'}

shapes:
  lantern:
    union:
      of:
      - capsule: {from: [0, 0, 0], to: [0, 3, 0], radius: 0.06, color: '#39435c'}
      - ellipsoid: {at: [0, 3.2, 0], size: [0.6, 0.8, 0.6], color: '#ffc070', glow: 1.6}

worlds:
  night:
    sky: '#2b3570'
    sun: [-0.3, 0.6, -0.75]
    ambient: 0.3
    stars: 0.6
    hills: '#2a3868'
    range: 80
    fog: 0.008
    lights:
    - {at: [2, 3.2, -4], reach: 10}
    - {at: [-4.5, 3.2, -1], reach: 10}
    shape:
      union:
        of:
        - union:
            smooth: 2
            color: '#4a6fa0'
            of:
            - terrain: {at: [0, -2, 0], height: 9, period: 22, octaves: 1}
            - cylinder: {at: [0, -2.5, 0], radius: 12, height: 7, checker: 1.5}
        - use: {name: lantern, at: [2, 0, -4]}
        - use: {name: lantern, at: [-4.5, 0, -1]}
        - ring: {at: [-1, 0, -3], rotate: [0, -22, 0], copies: 6, of: {prism: {at: [5.4, 1.6, 0], sides: 4, radius: 0.8, height: 5, color: '#b8c4e0'}}}
        - ring: {at: [0, 0.5, 0], copies: 11, of: {use: {name: lantern, at: [19, 0, 0]}}}
        - sphere: {at: [-38, 24, -42], radius: 7, color: '#fff3d0', glow: 2}

solution:
- {time: 0, move: [-0.587, -0.81]}
- {time: 10.25, move: [0, 0], look_at: [0, 16, 1.2]}
- {time: 11, look_at: [-0.07, -8.16, -0.16], fire: true}
- {time: 11.2, look_at: [0, 16, 1.2]}
