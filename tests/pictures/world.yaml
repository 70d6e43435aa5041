# Inside a shell: cast and marched shapes, occlusion, a lamp, a mirror, fog, stars, and the haze beyond the skin.
carom: 1
camera: {at: [0, 2, 7], look_at: [0, 1.5, 0]}
objects:
- sphere: {radius: 10, inside: night}
worlds:
  night:
    sky: '#2b3570'
    stars: 0.5
    fog: 0.01
    lights: [{at: [0, 2, 3], reach: 8}]
    shape:
      union:
        of:
        - plane: {color: '#4a6fa0', checker: 1.5}
        - menger: {at: [-3, 1, 0], size: 2, depth: 1, color: '#e9967a'}
        - sphere: {at: [0, 1, 0], mirror: 0.8}
        - twist: {at: [3, 2, 0], rate: 40, color: '#f0bd4f', of: {box: {size: [1, 4, 1]}}}
