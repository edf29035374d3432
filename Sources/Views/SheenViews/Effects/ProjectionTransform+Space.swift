extension ProjectionTransform {
    /// What a `CATransform3D` does to the plane of the screen.
    public init(_ transform: some _SpatialTransform) {
        self.init()
        let (x, y, w) = transform._planeRows
        (m11, m12, m13) = (CGFloat(x.x), CGFloat(x.y), CGFloat(x.z))
        (m21, m22, m23) = (CGFloat(y.x), CGFloat(y.y), CGFloat(y.z))
        (m31, m32, m33) = (CGFloat(w.x), CGFloat(w.y), CGFloat(w.z))
    }
}
