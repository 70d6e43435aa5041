# A coaster rolls under gravity once the chain has pulled it up. `rise`, `shift` and `bank` shape any piece.
carom: 1
title: Big dipper
hint: Hold on. Fire on the climb and at the crest, where you are slow.
translations: {ja: {title: ジェットコースター, hint: しっかりつかまって。速度の落ちる上り坂と頂上で撃とう。}}
chapter: lines
par: 3
sky: '#79b4ea'
sun: [0.5, 0.7, -0.4]
ambient: 0.48
clouds: 0.45
hills: '#5f8f78'
player: {look_at: [0, 9, 40]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- box: {at: [16, -0.5, 35], size: [130, 1, 170], color: '#8fb872', mottle: 4}
- track:
    at: [0, 1.5, -10]
    style: coaster
    joints: 9
    joint_kind: weld
    pieces:
    - straight: {length: 20, lift: 6}
    - straight: {length: 50, rise: 19, lift: 6}
    - curve: {radius: 14, angle: 90, bank: 10}
    - curve: {radius: 14, angle: 90, bank: 0}
    - straight: {length: 40, rise: -19}
    - loop: {radius: 6.5, shift: -4}
    - straight: {length: 30}
    - curve: {radius: 16, angle: 90, bank: 35}
    - curve: {radius: 16, angle: 90, bank: 0}
- train: {at: [0, 1.5, 8], cars: 3, speed: 6, coaster: true, aboard: true, color: '#3f9a9c'}
- target: {at: [7, 13, 44], radius: 1.4}
- target: {at: [14, 23, 62], radius: 1.4}
- target: {at: [-9, 3, 22], radius: 1.4, bounces: 1}

# The fair below
- use: {name: big-wheel, at: [-24, 64], angle: -20}
- use: {name: tent, at: [15, 36], angle: 200, scale: 2.8, color: '#e9785a'}
- use: {name: tent, at: [10, 21], angle: -120, copies: 2, every: [1.5, -8], color: '#3fa5a8'}
- use: {name: tent, at: [-23, 29], angle: 120, scale: 1.3, copies: 2, every: [9, 4], color: '#3fa5a8'}
- use: {name: tent, at: [43, 30], angle: -90, scale: 1.4, copies: 3, every: [-14, 0], color: '#e9785a'}
- wall: {points: [[-7, -12], [-7, 30], [-14, 44], [-22, 58]], thickness: 7, height: 0.02, color: '#e3c896', solid: false}
- use: {name: bunting-post, at: [-19, 48], copies: 2, every: [8, 0]}
- use: {name: flag, at: [-3, 48], scale: 2.6, color: '#e9785a'}
- wall: {points: [[-2, 92], [16, 88], [36, 94]], thickness: 22, height: 0.02, color: '#e3c896', solid: false}
- wall: {points: [[-2, 92], [16, 88], [36, 94]], thickness: 19, height: 0.024, color: '#4fa8b8', mottle: 2, solid: false}
- use: {name: boat, at: [6, 89], angle: 20, copies: 2, every: [20, 10], color: '#e9785a'}
- use: {name: balloon, at: [-12, 30, 88], scale: 1.4, color: '#e9785a'}
- use: {name: balloon, at: [48, 22, 72], scale: 1.2, color: '#3fa5a8'}
- use: {name: grove, at: [-41, 95], angle: 90, scale: 1.4, copies: 7, every: [20, 0]}
- use: {name: grove, at: [60, -25], angle: -90, scale: 1.4, copies: 7, every: [20, 0]}
- use: {name: grove, at: [-25, 111], scale: 1.4, copies: 5, every: [20, 0]}
- use: {name: street, at: [-10, -40], copies: 3, every: [26, 0]}
- use: {name: tree, at: [-11, 62], scale: 1.3, copies: 3, every: [16, -2], color: '#7cb05c'}

solution:
- {time: 0.3, look_at: [-4.83, -0.08, 13.49], fire: true}
- {time: 3, look_at: [3.2, 8.68, 30.29], fire: true}
- {time: 9, look_at: [7.95, 21.77, 55.54], fire: true}
