extension DisplayItem {
    package init(filling shape: ShapeGeometry, with paint: Paint) {
        self.init(DisplayNode(.shape(shape, .fill(evenOdd: false), paint)))
    }
}
