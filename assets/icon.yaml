# The window's icon: a bank shot. `make assets` draws it into icon.png.
carom: 1
sun: [-0.45, 0.8, -0.4]
ambient: 0.5
camera: {at: [0, 22, 0], look_at: [0, 0, 0], fov: 10}
objects:
- box: {at: [0, -0.5, 0], size: [6, 1, 6], color: '#1f4a5e'}
- wall: {points: [[-3, 1.6], [3, 1.6]], thickness: 0.4, height: 0.3}
- wall: {points: [[-1.5, -1.4], [-0.3, 1.15], [0.55, -0.5]], thickness: 0.2, height: 0.05, color: '#7fe7ff', glow: 0.6}
- ball: {at: [0.85, -0.9], radius: 0.6, color: '#ffb627', glow: 0.3}
