# A world that changes: any of a shape's numbers can swing or spin. Each target is in a hollow moon that turns.
carom: 1
title: The orrery
hint: Each moon has one mouth, and one of those faces down. Aim, and wait for it to come round.
translations: {ja: {title: 太陽系儀, hint: 月の口は1つずつで、片方は下向き。狙いを定めて、回ってくるのを待とう。}}
chapter: hollows
par: 2
sky: '#e8a498'
sun: [-0.65, 0.45, 0.6]
ambient: 0.48
clouds: 0.35
hills: '#7a6a98'
settings: {aim.preview: 3}
player: {at: [0, 19], look_at: [0, 3, 0]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- box: {at: [0, -0.5, 4], size: [60, 1, 56], color: '#86a878', mottle: 2}
- sphere: {radius: 11, inside: heavens, color: '#39438c'}
- target: {at: [-4.6, 1.6, 2], radius: 0.6, bounces: 1}
- target: {at: [4.6, 1.6, 2], radius: 0.6, bounces: 1}

# The observatory and its garden
- use: {name: ribs, angle: 20}
- use: {name: ribs, angle: 200}
- use: {name: gate, at: [0, 1.6, 11.05], scale: 1.9, color: '#f3ead8'}
- use: {name: flag, at: [0, 11, 0], scale: 1.8, color: '#e9785a'}
- use: {name: disc, at: [0, 0.01, 0], scale: 13.5, color: '#e3d0b0'}
- panel: {corners: [[-2, 0.02, 10], [2, 0.02, 10], [2, 0.02, 32], [-2, 0.02, 32]], color: '#f3ead8', checker: 1, solid: false}
- use: {name: planet, at: [-4.6, 12.6], color: '#56c1c9'}
- use: {name: planet, at: [4.6, 12.6], color: '#e9785a'}
- use: {name: tower, at: [-16.5, -1], angle: 35, color: '#39538c'}
- use: {name: tower, at: [15.5, -2], angle: -35, scale: 0.8, color: '#39538c'}
- use: {name: grove, at: [-24, 14], angle: 90, copies: 3, every: [13, 0]}
- use: {name: grove, at: [19, -12], angle: -90, copies: 3, every: [13, 0]}

groups:
  planet:
  - use: {name: column, scale: 0.4, color: '#f0bd4f'}
  - sphere: {at: [0, 2.55, 0], radius: 0.55}
  - use: {name: hoop, at: [0, 2.55, 0], scale: 0.66, color: '#f0bd4f'}
  rib:
  - box: {at: [0, 1.4, 11], size: [0.9, 2.8, 0.9], color: '#f3ead8'}
  - capsule: &brass {from: [0, 2.8, 10.8], to: [0, 5.6, 9.6], radius: 0.16, color: '#f0bd4f', solid: false}
  - capsule: {<<: *brass, from: [0, 5.6, 9.6], to: [0, 7.9, 7.9]}
  - capsule: {<<: *brass, from: [0, 7.9, 7.9], to: [0, 10.3, 4.3]}
  - capsule: {<<: *brass, from: [0, 10.3, 4.3], to: [0, 11.1, 0]}
  ribs: [use: {name: rib, angle: 10}, use: {name: rib, angle: 40}, use: {name: rib, angle: 70}, use: {name: rib, angle: 100}, use: {name: rib, angle: 130}]

shapes:
  moon: # its slits show the target, but are too narrow for a ball
    subtract:
      of:
      - onion: {thickness: 0.12, of: {sphere: {radius: 1.25}}}
      - array: {copies: [1, 3, 1], every: [0, 0.32, 0], of: {box: {size: [3, 0.15, 3]}}}
  arm:
    union:
      of:
      - capsule: {from: [0, 0, 0], to: [4, 0, 0], radius: 0.07, color: '#f0bd4f'}
      - sphere: {at: [4, 0, 0], radius: 0.6}

worlds:
  heavens:
    sky: '#3a2c66'
    sun: [0.4, 0.75, 0.5]
    ambient: 0.35
    stars: 0.7
    range: 60
    lights: [{at: [0, 4, -2], reach: 13, strength: 2.2}]
    shape:
      union:
        of:
        - plane: {color: '#3b3f78', checker: 1.5}
        - subtract:
            at: [-4.6, 1.6, 2]
            rotate: [0, {spin: 40, from: -120}, 0]
            color: '#dfe6f0'
            of: [use: {name: moon}, sphere: {at: [0, 0, 1.25], radius: 0.9}]
        - subtract: # this one's mouth faces the floor
            at: [4.6, 1.6, 2]
            rotate: [0, {spin: -40, from: 240}, 0]
            color: '#f0a0b8'
            of: [use: {name: moon}, sphere: {at: [0, -1, 0.75], radius: 0.9}]
        - torus: {at: [0, -0.02, -2], radius: 4, tube: 0.06, color: '#f0bd4f'}
        - cone: {at: [0, 1.5, -2], radius: 1.3, top: 0.15, height: 3, color: '#f0bd4f', stripes: 0.25}
        - sphere: {at: [0, 4, -2], radius: {swing: [1, 1.2], seconds: 3}, color: '#ffc860', glow: {swing: [0.9, 1.5], seconds: 3}}
        - use: {name: arm, at: [0, 2.2, -2], rotate: [0, {spin: 35}, 0], color: '#56c1c9'}
        - use: {name: arm, at: [0, 3, -2], rotate: [0, {spin: -22, from: 140}, 0], color: '#ff7a59'}
        - torus: {at: [0, 4, -2], rotate: [70, {spin: 18}, 0], radius: 2.3, tube: 0.09, color: '#f3ead8'}
        - ring:
            at: [0, 0, -2]
            rotate: [0, {spin: 3}, 0]
            copies: 9
            of:
              bend:
                at: [0, 7, -21]
                rotate: [0, 0, 90]
                rate: {swing: [-3, 3], seconds: 7}
                of: {box: {size: [15, 2, 1], round: 0.4, color: '#b9a0e8'}}

solution:
- {time: 0, move: [0, -1]}
- {time: 2.9, move: [0, 0]}
- {time: 3.2, look_at: [-7.1, -2.86, 0.53]}
- {time: 3.5, fire: true}
- {time: 6.5, look_at: [6.6, -2.55, -0.29]}
- {time: 6.8, fire: true}
