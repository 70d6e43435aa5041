# A coaster rolls under gravity once the chain has pulled it up. `rise`, `shift` and `bank` shape any piece.
carom: 1
title: Big dipper
hint: Hold on. Fire on the climb and at the crest, where you are slow.
sky: '#79b4ea'
sun: [0.5, 0.7, -0.4]
ambient: 0.45
clouds: 0.45
hills: '#5f8f78'
player: {look_at: [0, 9, 40]}

objects:
- box: {at: [16, -0.5, 35], size: [100, 1, 160], color: '#7fb86a', checker: 4}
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
- train: {at: [0, 1.5, 8], cars: 3, speed: 6, coaster: true, aboard: true, color: '#5b5fc7'}
- target: {at: [7, 13, 44], radius: 1.4}
- target: {at: [14, 23, 62], radius: 1.4}
- target: {at: [-9, 3, 22], radius: 1.4, bounces: 1}

solution:
- {time: 0.3, look_at: [-4.83, -0.08, 13.49], fire: true}
- {time: 3, look_at: [3.2, 8.68, 30.29], fire: true}
- {time: 9, look_at: [7.95, 21.77, 55.54], fire: true}
