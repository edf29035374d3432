/// A value that animates through the numbers in it, however many there are.
package protocol NumberList: Equatable {
    /// Offers each number for reading and writing, always in the same order.
    mutating func visitNumbers(_ visit: (inout Double) -> Void)
}

extension NumberList {
    package var numbers: AnimatableVector {
        get {
            var (copy, values) = (self, [Double]())
            copy.visitNumbers { values.append($0) }
            return AnimatableVector(values)
        }
        set {
            var index = 0
            visitNumbers {
                $0 = newValue[index]
                index += 1
            }
        }
    }

    /// Whether the two differ only in their numbers, so that one can turn into the other.
    package func hasSameForm(as other: Self) -> Bool {
        var (mine, theirs) = (self, other)
        mine.visitNumbers { $0 = 0 }
        theirs.visitNumbers { $0 = 0 }
        return mine == theirs
    }
}

extension BinaryFloatingPoint {
    package mutating func visitNumber(_ visit: (inout Double) -> Void) {
        var number = Double(self)
        visit(&number)
        self = Self(number)
    }
}

extension Array: NumberList where Element: NumberList {
    package mutating func visitNumbers(_ visit: (inout Double) -> Void) {
        for index in indices { self[index].visitNumbers(visit) }
    }
}

extension RGBA: NumberList {
    /// Premultiplied, so that fading from a clear colour shows nothing of its hue.
    package mutating func visitNumbers(_ visit: (inout Double) -> Void) {
        var channels = premultiplied
        for index in 0..<4 { channels[index].visitNumber(visit) }
        let straight = channels.w > 0 ? channels / channels.w : .zero
        self = RGBA(red: straight.x, green: straight.y, blue: straight.z, alpha: min(max(channels.w, 0), 1))
    }
}
