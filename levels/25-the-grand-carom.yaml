# All four chapters in turn: a crate opens a cage, two banks open the gates, and a train runs out to a shell.
carom: 1
title: The grand carom
hint: Knock the crate home, light both targets to open the gates, then take the branch line into the pearl.
translations: {ja: {title: グランド・キャロム, hint: 木箱を奥へ押しこみ、2つの的で門を開けよう。最後は支線に入って真珠の中へ。}}
chapter: finale
par: 4
sky: '#f0a98a'
sun: [-0.45, 0.6, 0.65]
ambient: 0.5
clouds: 0.35
hills: '#8c6a88'
settings: {aim.preview: 3}
player: {at: [0, 7], look_at: [0, 2.2, -8]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- box: {at: [0, -1, -5], size: [24, 2, 34], color: '#e3d0b0', checker: 1.5}
- wall: {points: [[-1.6, -11], [-1.6, -8], [-9, -8], [-9, 10], [9, 10], [9, -8], [1.6, -8], [1.6, -11]], height: 3.2, thickness: 0.5, color: '#e9967a'}

# The table. Rods over the chute keep the player from the crate and the plate.
- wall: {points: [[-4.7, -1], [-4.7, -4.4], [-3.3, -4.4], [-3.3, -1]], height: 0.5, thickness: 0.2, color: '#a06a42'}
- use: {name: rod, at: [-4.7, 0], copies: 4, every: [0.467, 0]}
- crate: {at: [-4, -1.65], size: [1, 0.9, 1], mass: 2, drag: 1.2, material: felt, color: '#d9a850'}
- plate: {at: [-4, -3.5], radius: 0.7, triggers: cage}
- spinner: {at: [-6.8, 0], length: 2, angle: 30, thickness: 0.2}

# The hall. The cage swallows, so the bounce must come first.
- wall: {points: [[3.8, -5], [3.8, -7], [6.2, -7], [6.2, -5]], height: 2.7, thickness: 0.15, material: void}
- box: {at: [5, 2.8, -6], size: [2.8, 0.2, 2.4], material: void}
- use: {name: bar, at: [4.04, -5], copies: 9, every: [0.24, 0]}
- target: {at: [5, 1.6, -6], radius: 0.75, bounces: 1, triggers: inner}
- target: {at: [-5, 4.2, -5], radius: 0.8, bounces: 2, triggers: outer}
- door: &gate {name: inner, at: [-1.3, -8.2], length: 2.6, height: 2.2, swing: 90, color: '#ffb627'}
- door: {<<: *gate, name: outer, at: [1.3, -11], angle: 180, swing: -90}

# The line
- track: {at: [0, 0.3, -18], rotate: [0, 180, 0], name: home, joints: 10, pieces: [straight: {length: 11}, turnout: {name: branch}, buffer: {}]}
- track: {from: home, pieces: [buffer: {}]}
- track: {from: branch, joints: 10, pieces: [curve: {radius: 30, angle: -20, in: bridge}, straight: {length: 5, in: bridge}, straight: {length: 13}, buffer: {}]}
- train: {at: [0, 0.3, -24], toward: [0, 0.3, -30], top_speed: 9, color: '#3f9a9c'}

# The hollow
- sphere: {at: [-3.6, 0, -72], radius: 18, inside: crown, color: '#7fd6d0'}
- target: {at: [0.6, 4, -77], radius: 1.2, bounces: 2}

# The castle yard, and the sea round it
- panel: {corners: [[-8, 0.01, -5.4], [-2, 0.01, -5.4], [-2, 0.01, 3], [-8, 0.01, 3]], color: '#2b7078', solid: false}
- use: {name: star, at: [-4, 0.02, 1.6], scale: 0.8, color: '#e8d8b8'}
- wall: {points: [[-3.2, -3.5], [3, -3.5], [4, -4.9]], thickness: 0.08, height: 0.02, color: '#d9a850', solid: false}
- wall: {points: [[-1.6, 3.2, -8], [-9, 3.2, -8], [-9, 3.2, 10], [9, 3.2, 10], [9, 3.2, -8], [1.6, 3.2, -8]], height: 0.25, thickness: 0.9, color: '#f3ead8'}
- use: {name: pyramid, at: [5, 2.9, -6], scale: 1.35, color: '#3f8f94'}
- use: {name: bay, at: [-8.73, 7], angle: 90, copies: 4, every: [4, 0]}
- use: {name: bay, at: [8.73, -5], angle: -90, copies: 4, every: [4, 0]}
- use: {name: flag, at: [-1.7, 3.4, -8], copies: 2, every: [3.4, 0], color: '#e9785a'}
- use: {name: tower, at: [-10, -10], scale: 0.8, copies: 2, every: [20, 0], color: '#3f8f94'}
- box: {at: [0, -1.2, -40], size: [150, 0.2, 150], color: '#4fa8b8', mottle: 4, solid: false}
- box: {at: [-0.5, -1, -32], size: [7, 2, 20], color: '#c89868'}
- wall: {points: [[-3.6, -2, -72], [-3.6, -2, -72]], thickness: 40, height: 2, color: '#f0d8a8'}
- use: {name: gate, at: [-3.6, 3, -53.9], scale: 3, color: '#f0bd4f'}
- use: {name: spire, at: [-3.6, 17.6, -72], scale: 3, color: '#f0bd4f'}
- use: {name: boat, at: [16, -1.1, -44], angle: 150, scale: 1.3, color: '#e9785a'}
- use: {name: balloon, at: [-28, 20, -55], scale: 1.2, copies: 2, every: [54, 5, -12], color: '#e9785a'}

groups:
  rod: [capsule: {from: [0, 1.05, -1], to: [0, 1.05, -4.4], radius: 0.04, color: '#f0bd4f'}]
  bar: [capsule: {name: cage, from: [0, 0, 0], to: [0, 2.7, 0], radius: 0.03, color: '#ffb627', motion: {slide: [0, -2.8, 0], seconds: 1, repeat: false}}]
  bay: # a blind arch in the wall
  - use: {name: arch, scale: 1.4, color: '#f3ead8'}
  - use: {name: arch, at: [0, 0.015], scale: 1.25, color: '#3f7f8c'}

worlds:
  crown:
    sky: '#3a2c66'
    sun: [0.4, 0.7, 0.6]
    ambient: 0.4
    stars: 0.7
    hills: '#2a2858'
    shape:
      union:
        of:
        - plane: {color: '#4a4888', checker: 2}
        - cylinder: {at: [0, 4, -10], rotate: [90, 0, 0], radius: 5, height: 0.5, color: '#f0bd4f', glow: 0.2} # the gong
        - torus: {at: [0, 4, -10], rotate: [90, 0, 0], radius: 5.2, tube: 0.45, color: '#e9785a'}
        - ring:
            rotate: [0, 22.5, 0]
            copies: 8
            of:
              union:
                at: [14, 0, 0]
                of:
                - cone: {at: [0, 3.5, 0], radius: 1.2, top: 0.1, height: 7, color: '#f3ead8', stripes: 0.7}
                - sphere: {at: [0, 7.4, 0], radius: 0.6, color: '#ffc860', glow: 1.2}

solution:
- {time: 0.2, look_at: [-4.1, 0.6, -1.1]}
- {time: 0.5, fire: true}
- {time: 2.7, look_at: [3.43, -0.39, -2.18]}
- {time: 3, fire: true}
- {time: 4.2, look_at: [-7.07, -1.24, 0.52]}
- {time: 4.5, fire: true}
- {time: 6, look_at: [0, 2, -60], move: [0, -1]}
- {time: 10.3, move: [-0.4, -0.9]}
- {time: 11.8, move: [0, 0], use: true}
- {time: 12, use: false, switch: true, throttle: 1}
- {time: 17.5, throttle: 0, brake: true}
- {time: 19.7, look_at: [-1.85, 0.05, -73.48]}
- {time: 20, fire: true}
