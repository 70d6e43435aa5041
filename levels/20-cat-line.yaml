# Track runs through a shell, and on through its world. Each target is at the end of a gully, and the train soon passes them.
carom: 1
title: The cat line
hint: The line runs through the statue. Brake to stop inside, and zigzag a shot down each gully.
translations: {ja: {title: ねこ線, hint: 線路は像の中を通り抜けます。中でブレーキをかけ、岩のすき間へジグザグに撃ちこもう。}}
chapter: lines
par: 2
sky: '#f0a888'
sun: [0.55, 0.45, 0.7]
ambient: 0.5
clouds: 0.35
hills: '#9a7898'
settings: {aim.preview: 3}
player: {look_at: [0, 15, 0]}
include: [parts/nature.yaml, parts/fair.yaml]

styles:
  skyway:
    piers: 12
    section:
    - {y: -0.42, width: 0.8, height: 0.8, color: '#f3ead8'}
    - {y: -0.02, width: 0.16, height: 0.04, color: '#3f8f94'}
    - {y: -0.45, width: 1.1, height: 0.88, every: 4, length: 0.3, color: '#c8705a'}

objects:
- box: {at: [0, -0.5, 0], size: [170, 1, 150], color: '#4fb0b8', mottle: 4}
- model: {file: ../assets/cat.obj, at: [0, -1, 0], height: 38, skin: [body, head], inside: reef}
- track:
    at: [0, 6, 56]
    rotate: [0, 180, 0]
    style: skyway
    joints: 12
    joint_kind: expansion
    pieces: [{straight: {length: 100}}, {buffer: {}}]
- train: {at: [0, 6, 44], toward: [0, 6, 0], cars: 2, speed: 6, top_speed: 12, color: '#56c1c9', aboard: true}
- target: {at: [-6, 7.2, 0], radius: 0.8, bounces: 2}
- target: {at: [5.8, 7.2, -5], radius: 0.8, bounces: 2}

# The statue's island, in a shallow lagoon
- use: {name: disc, at: [0, 0.03, 0], scale: 27, color: '#8fd4c8'}
- use: {name: disc, at: [0, 0.06, 0], scale: 24, color: '#f0d8a8'}
- use: {name: palms, at: [-13, 15], angle: 180, scale: 1.6, copies: 2, every: [6, 14]}
- use: {name: palms, at: [13, 14], scale: 1.7, copies: 2, every: [6, -15]}
- use: {name: column, at: [-15, -10], scale: 2.6, copies: 2, every: [30, 0], color: '#3f9a9c'}
- use: {name: rocks, at: [-9, 21], scale: 2, copies: 2, every: [29, -9]}
- use: {name: islet, at: [-48, -12]}
- use: {name: lighthouse, at: [-48, 4, -12], angle: 35, scale: 1.3}
- use: {name: islet, at: [50, -22], angle: 70, scale: 1.3}
- use: {name: house, at: [49, 5.5, -22], angle: -40, color: '#c8705a'}
- use: {name: boat, at: [-24, 24], angle: 20, scale: 1.3, color: '#e9785a'}
- use: {name: boat, at: [29, 17], angle: 150, scale: 1.3, color: '#39538c'}
- use: {name: balloon, at: [34, 26, -14], scale: 1.2, color: '#3fa5a8'}

groups:
  islet:
  - use: {name: disc, at: [0, 0.05, 0], scale: 15, color: '#f0d8a8'}
  - use: {name: mound, scale: 13, color: '#8fb068'}
  - use: {name: palms, at: [10, 7], scale: 1.2}

shapes:
  gully:
    array: {copies: [1, 1, 2], every: [0, 0, 3.4], of: {box: {size: [5, 3.4, 0.9], round: 0.4, color: '#b9a0e8', stripes: 0.3}}}
  coral:
    twist: {rate: 14, of: {ring: {copies: 3, smooth: 0.6, of: {capsule: {from: [0, 0, 0], to: [1.6, 11, 0], radius: 0.5}}}}}

worlds:
  reef:
    sky: '#1f8fa8'
    sun: [0.2, 0.9, 0.35]
    ambient: 0.45
    range: 70
    fog: 0.02
    shape:
      union:
        of:
        - plane: {at: [0, 6.1, 0], color: '#e8d8a8', mottle: 1.5}
        - use: {name: coral, at: [-8, 5.5, -13], color: '#ff7a80'}
        - use: {name: coral, at: [9, 5.5, -17], rotate: [0, 50, 0], color: '#ffb060'}
        - ring: {at: [0, 5, 0], rotate: [0, 22.5, 0], copies: 8, of: {cone: {at: [32, 5, 0], radius: 5, top: 1.5, height: 12, color: '#3f8f94', stripes: 1}}}
        - use: {name: gully, at: [-4.6, 6.8, 0]}
        - use: {name: gully, at: [4.6, 6.8, -5]}

solution:
- {time: 7.5, brake: true}
- {time: 8.7, look_at: [-6.6, 2.88, 3.1]}
- {time: 9, fire: true}
- {time: 10.2, look_at: [6.08, 3.03, -8.12]}
- {time: 10.5, fire: true}
