"""The registered MMEngine modules, the model folder and the runtimes."""
