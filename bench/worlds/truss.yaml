# The same struts, blended at their joints, so that none has a closed form.
carom: 1
camera: {at: [1.1, 1.3, 0.9], look_at: [7, 3, -9], fov: 60}
objects:
- sphere: {radius: 500, inside: truss}
worlds:
  truss:
    range: 50
    sky: '#c7dcef'
    sun: [0.45, 0.8, 0.4]
    ambient: 0.25
    shape:
      repeat:
        every: [3, 3, 3]
        of:
          union:
            color: '#d9683c'
            smooth: 0.25
            of:
            - capsule: {from: [-1.5, 0, 0], to: [1.5, 0, 0], radius: 0.06}
            - capsule: {from: [0, -1.5, 0], to: [0, 1.5, 0], radius: 0.06}
            - capsule: {from: [0, 0, -1.5], to: [0, 0, 1.5], radius: 0.06}
            - sphere: {radius: 0.2, color: '#39435c'}
