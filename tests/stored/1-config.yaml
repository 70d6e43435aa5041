# Mine
carom: 1
shot: {speed: 9, bounces: 3}
reticle:
  point_tau: &tau 0.25
  normal_tau: *tau
#sound.volume: 0.8
aim.muzzle: [0, 0, 0.5]
keys.fire: SPACE
pad: {fire: RB}
access.language: ja
