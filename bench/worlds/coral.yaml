# A ball of fine gyroid, and some plain things beside it.
carom: 1
camera: {at: [0, 3, 8], look_at: [0, 2.2, 0], fov: 60}
objects:
- sphere: {radius: 500, inside: coral}
worlds:
  coral:
    range: 60
    sky: '#9fd0e0'
    sun: [0.45, 0.8, 0.4]
    ambient: 0.25
    shape:
      union:
        of:
        - plane: {color: '#e8d8b0'}
        - intersect:
            at: [0, 3, 0]
            smooth: 0.1
            color: '#f07a6a'
            of: [{sphere: {radius: 3}}, {gyroid: {period: 1.4, thickness: 0.06}}]
        - menger: {at: [-5.5, 1.2, 0], rotate: [0, 30, 0], size: 2.4, depth: 3, color: '#5aa9a0'}
        - union:
            at: [5.5, 0, 0]
            smooth: 0.6
            color: '#9d8df1'
            of:
            - sphere: {at: [0, 0.8, 0], radius: 1}
            - sphere: {at: [0.3, 2.1, 0], radius: 0.7}
            - torus: {at: [0.2, 3.2, 0], rotate: [70, 0, 20], radius: 0.6, tube: 0.15}
