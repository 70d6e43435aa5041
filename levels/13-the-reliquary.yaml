# Fractals. Their distances are only estimates, so they cost more to draw: keep them small, or shallow.
carom: 1
title: The reliquary
hint: Inside the capsule, use the floor and the crystals. The bulb scatters a shot.
sky: '#4a5fa8'
sun: [0.5, 0.6, 0.6]
ambient: 0.45
player: {at: [0, 19], look_at: [0, 4, 0]}

objects:
- box: {at: [0, -0.5, 4], size: [40, 1, 44], color: '#56607a', checker: 2}
- capsule: {from: [0, 0, 0], to: [0, 6, 0], radius: 10, inside: shrine, color: '#f0bd4f'}
- target: {at: [-4.2, 2.6, 0], radius: 0.55, bounces: 1}
- target: {at: [4, 3.4, -1], radius: 0.55, bounces: 1}

worlds:
  shrine:
    sky: '#2a7f8f'
    sun: [0.45, 0.7, 0.55]
    ambient: 0.38
    range: 60
    fog: 0.012
    lights: [{at: [0, 1, 0.5], color: '#ff9a60', reach: 8, strength: 2.5}]
    shape:
      union:
        of:
        - plane: {color: '#2d4a5e', checker: 2}
        - prism: {at: [0, 0.3, -4], sides: 8, radius: 3, height: 0.6, color: '#dfe6f0'}
        - mandelbulb: {at: [0, 3.6, -4], rotate: [35, 0, 0], radius: 2.7, depth: 3, color: '#ffb060'}
        - mandelbox: {at: [-17, 6, -22], rotate: [0, 30, 0], size: 10, fold: -1.8, depth: 5, color: '#cfe8e0'}
        - mirror:
            of:
              scale: {at: [7, 2.2, -3], by: [1, 2.2, 1], of: {octahedron: {radius: 1.1, color: '#7fe7ff', glow: 0.3}}}
        - subtract:
            at: [17, 4, -22]
            color: '#e8a0c0'
            of:
            - onion: {thickness: 0.6, of: {sphere: {radius: 7}}}
            - sphere: {at: [-4, 2, 5], radius: 6}

solution:
- {time: 0, move: [0, -1]}
- {time: 2.8, move: [0, 0]}
- {time: 3.2, look_at: [-3.88, -2.03, 0.45]}
- {time: 3.5, fire: true}
- {time: 4.2, look_at: [2.98, -2.4, 0.17]}
- {time: 4.5, fire: true}
