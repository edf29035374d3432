// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

import Synchronization

/// `Data` keeps up to this many bytes in the value itself, where they have no lasting address.
private let inlineCapacity: Int = 14
private let shortContents: Mutex<[Data: UInt]> = Mutex([:])

/// Empty bytes that can grow.
public func CFDataCreateMutable(_ allocator: CFAllocator?, _ capacity: CFIndex) -> CFMutableData? { NSMutableData() }

/// The number of bytes.
public func CFDataGetLength(_ data: CFData!) -> CFIndex { data.count }

/// The first byte. It is valid for as long as the data, or the image that gave it, is kept.
public func CFDataGetBytePtr(_ data: CFData!) -> UnsafePointer<UInt8>! {
    guard data.count <= inlineCapacity else {
        return data.withUnsafeBytes { $0.bindMemory(to: UInt8.self).baseAddress }
    }
    let address: UInt = shortContents.withLock { contents in
        if let known = contents[data] { return known }
        let copy = UnsafeMutablePointer<UInt8>.allocate(capacity: inlineCapacity)
        data.copyBytes(to: copy, count: data.count)
        contents[data] = UInt(bitPattern: copy)
        return UInt(bitPattern: copy)
    }
    return UnsafePointer(bitPattern: address)
}
