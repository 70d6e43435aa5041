# Columns and vaults, blended into a floor and a roof.
carom: 1
camera: {at: [2, 1.7, 2.3], look_at: [9, 2, -7], fov: 60}
objects:
- sphere: {radius: 500, inside: crypt}
worlds:
  crypt:
    range: 60
    sky: '#302838'
    sun: [0.45, 0.8, 0.4]
    ambient: 0.25
    shape:
      union:
        smooth: 0.3
        color: '#d8c8b0'
        of:
        - plane: {color: '#7a6a70'}
        - repeat:
            every: [5, 0, 5]
            of:
              union:
                smooth: 0.2
                of:
                - cylinder: {at: [0, 2, 0], radius: 0.35, height: 4}
                - box: {at: [0, 0.2, 0], size: [1.1, 0.4, 1.1], round: 0.05}
                - torus: {at: [0, 3.2, 0], radius: 0.45, tube: 0.12}
        - subtract:
            of:
            - plane: {at: [0, 3.5, 0], normal: [0, -1, 0]}
            - repeat: {at: [2.5, 3.3, 0], every: [5, 0, 0], of: {cylinder: {rotate: [90, 0, 0], radius: 2.1, height: 999}}}
            - repeat: {at: [0, 3.3, 2.5], every: [0, 0, 5], of: {cylinder: {rotate: [0, 0, 90], radius: 2.1, height: 999}}}
