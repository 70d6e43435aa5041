# Hollow cubes, repeated askew above a floor.
carom: 1
camera: {at: [0.4, 2.2, 0.3], look_at: [6, 3.5, -8], fov: 60}
objects:
- sphere: {radius: 500, inside: frames}
worlds:
  frames:
    range: 45
    sky: '#f0d2b0'
    sun: [0.45, 0.8, 0.4]
    ambient: 0.25
    shape:
      union:
        of:
        - plane: {color: '#5f7f8f'}
        - repeat:
            rotate: [0, 20, 0]
            every: [2.5, 2.5, 2.5]
            color: '#ece3d2'
            of:
              subtract:
                of:
                - box: {size: [1.6, 1.6, 1.6]}
                - box: {size: [2, 1.4, 1.4]}
                - box: {size: [1.4, 2, 1.4]}
                - box: {size: [1.4, 1.4, 2]}
