// This module is Foundation together with the parts of Apple's Foundation that UI code needs and Linux lacks.
@_exported import Foundation

// Foundation gives these two and no more of Combine, whose other names a package may have for types of its own.
@_exported import protocol Combine.ObservableObject
@_exported import struct Combine.Published
