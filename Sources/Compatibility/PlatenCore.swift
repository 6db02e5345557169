// Programs written for 1.0.0 import this module. Its types are now those of `Platen`.
@_exported public import Platen
