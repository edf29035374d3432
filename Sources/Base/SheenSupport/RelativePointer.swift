extension UnsafeRawPointer {
    /// Follows the 32-bit relative pointer that is stored here.
    package var target: UnsafeRawPointer? {
        let offset: Int32 = load(as: Int32.self)
        return offset == 0 ? nil : self + Int(offset)
    }

    /// Follows a relative pointer whose lowest bit says that it leads to another pointer.
    package var indirectableTarget: UnsafeRawPointer? {
        load(as: Int32.self) & 1 == 0 ? target : target?.advanced(by: -1).load(as: UnsafeRawPointer?.self)
    }
}
