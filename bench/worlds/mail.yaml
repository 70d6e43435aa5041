# A sheet of linked rings, which lean and so have seams.
carom: 1
camera: {at: [0.3, 1.6, 0.2], look_at: [4, 0, -5], fov: 60}
objects:
- sphere: {radius: 500, inside: mail}
worlds:
  mail:
    range: 40
    sky: '#1c2440'
    sun: [0.45, 0.8, 0.4]
    ambient: 0.25
    shape:
      union:
        of:
        - plane: {at: [0, -1, 0], color: '#28405c'}
        - repeat: {every: [1.2, 0, 1.2], of: {torus: {rotate: [25, 0, 0], radius: 0.48, tube: 0.05, color: '#d0d6e0'}}}
        - repeat:
            at: [0.6, 0, 0.6]
            every: [1.2, 0, 1.2]
            of: {torus: {rotate: [-25, 0, 0], radius: 0.48, tube: 0.05, color: '#e0b060'}}
