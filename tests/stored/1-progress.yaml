# Your best results in Carom.
carom: 1
best:
- {level: "levels/01-first-bank.yaml", shots: 2, seconds: 3.24}
