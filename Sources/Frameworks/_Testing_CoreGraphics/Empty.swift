// Swift Testing imports a module of this name wherever `CoreGraphics` is imported. It need only exist.
