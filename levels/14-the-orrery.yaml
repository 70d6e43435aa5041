# A world that changes: any of a shape's numbers can swing or spin. Moving shapes hand a ball their speed.
carom: 1
title: The orrery
hint: Everything in here moves. The dots foresee it, so wait for them to turn green.
sky: '#79b4ea'
sun: [-0.5, 0.7, 0.5]
ambient: 0.42
player: {at: [0, 19], look_at: [0, 3, 0]}

objects:
- box: {at: [0, -0.5, 4], size: [40, 1, 44], color: '#c9c2b0', checker: 2}
- sphere: {radius: 11, inside: heavens, color: '#39438c'}
- target: {at: [-4.5, 3.8, -1], radius: 0.6, bounces: 1}
- target: {at: [3, 4, -4.5], radius: 0.6, bounces: 1}

shapes:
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
    range: 60
    lights: [{at: [0, 4, -2], reach: 13, strength: 2.2}]
    shape:
      union:
        of:
        - plane: {color: '#3b3f78', checker: 1.5}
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
- {time: 2.6, move: [0, 0]}
- {time: 2.9, look_at: [-3.35, -2.22, 1.15]}
- {time: 3.2, fire: true}
- {time: 3.9, look_at: [1.71, -1.65, 0.22]}
- {time: 4.2, fire: true}
