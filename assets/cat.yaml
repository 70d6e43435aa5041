# The temple cat, as distance fields. `make assets` carves each world into one object of cat.obj. It faces +Z.
carom: 1
worlds:
  body:
    shape:
      subtract:
        color: '#2c3550'
        of:
        - union:
            smooth: 0.14
            of:
            - ellipsoid: {at: [0, 0.36, -0.2], size: [0.92, 1.05, 1]}
            - ellipsoid: {at: [0, 0.8, 0.02], rotate: [16, 0, 0], size: [0.66, 1.15, 0.68]}
            - capsule: {from: [0, 1.1, 0.12], to: [0, 1.5, 0.17], radius: 0.185}
            - mirror:
                of:
                  union:
                    smooth: 0.07
                    of:
                    - ellipsoid: {at: [0.33, 0.27, -0.08], rotate: [0, 12, 0], size: [0.34, 0.66, 0.72]}
                    - capsule: {from: [0.34, 0.05, 0], to: [0.39, 0.05, 0.3], radius: 0.085}
                    - cone: {at: [0.15, 0.42, 0.34], rotate: [-7, 0, 0], radius: 0.075, top: 0.115, height: 0.8}
                    - ellipsoid: {at: [0.15, 0.86, 0.25], rotate: [-16, 0, 0], size: [0.25, 0.5, 0.27]}
                    - ellipsoid: {at: [0.15, 0.05, 0.45], size: [0.21, 0.19, 0.3]}
            - subtract: # the tail curls round one side
                at: [0, 0.06, -0.06]
                of:
                - torus: {radius: 0.62, tube: 0.06}
                - box: {at: [0.8, 0, 0], size: [1.6, 1, 2]}
                - box: {at: [0, 0, 0.9], size: [2, 1, 1]}
            - sphere: {at: [-0.47, 0.06, 0.345], radius: 0.055}
        - plane: {}
  head:
    shape:
      mirror:
        color: '#2c3550'
        at: [0, 1.62, 0.22]
        of:
          union:
            smooth: 0.07
            of:
            - ellipsoid: {size: [0.56, 0.48, 0.52]}
            - ellipsoid: {at: [0.1, -0.08, 0.05], size: [0.36, 0.27, 0.34]}
            - capsule: {from: [0, 0.04, 0.17], to: [0, -0.04, 0.26], radius: 0.04}
            - sphere: {at: [0.045, -0.105, 0.225], radius: 0.062}
            - subtract:
                at: [0.19, 0.29, -0.03]
                rotate: [0, 18, -17]
                smooth: 0.02
                of:
                - scale: {by: [1, 1, 0.7], of: {cone: {radius: 0.135, top: 0.012, height: 0.34}}}
                - cone: {at: [0, -0.005, 0.055], rotate: [-8, 0, 0], radius: 0.085, top: 0.005, height: 0.27}
  face:
    shape:
      mirror:
        at: [0, 1.62, 0.22]
        of:
          union:
            of:
            - ellipsoid: {at: [0.122, 0.03, 0.208], rotate: [0, 26, 16], size: [0.145, 0.088, 0.07], color: '#52e0b0'}
            - ellipsoid: {at: [0.126, 0.03, 0.228], rotate: [0, 26, 0], size: [0.03, 0.078, 0.045], color: '#10131f'}
            - ellipsoid: {at: [0, -0.052, 0.3], size: [0.075, 0.045, 0.04], color: '#f0bd4f'}
  collar:
    shape:
      union:
        color: '#f0bd4f'
        at: [0, 1.3, 0.135]
        rotate: [14, 0, 0]
        of:
        - torus: {radius: 0.225, tube: 0.035}
        - torus: {at: [0, -0.065, 0], radius: 0.26, tube: 0.03, color: '#56c1c9'}
        - ring: {copies: 16, of: {sphere: {at: [0, -0.125, 0.285], radius: 0.036}}}
        - ellipsoid: {at: [0, -0.21, 0.3], size: [0.15, 0.15, 0.06]}
