package nonisolated struct OffsetEffect: GeometryEffect {
    package var offset: CGSize

    package func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(translation: CGPoint(x: offset.width, y: offset.height))
    }

    package var animatableData: CGSize.AnimatableData {
        get { offset.animatableData }
        set { offset.animatableData = newValue }
    }
}

/// An offset in multiples of the view's own size.
package nonisolated struct RelativeOffsetEffect: GeometryEffect {
    package var offset: UnitPoint

    package init(offset: UnitPoint) {
        self.offset = offset
    }

    package func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(translation: offset.point(in: size))
    }

    package var animatableData: UnitPoint.AnimatableData {
        get { offset.animatableData }
        set { offset.animatableData = newValue }
    }
}

package nonisolated struct ScaleEffect: GeometryEffect {
    package var scale: CGSize
    package var anchor: UnitPoint

    package func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(scaleX: scale.width, y: scale.height)).anchored(
            at: anchor.point(in: size))
    }

    package var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
        get { AnimatablePair(scale.animatableData, anchor.animatableData) }
        set { (scale.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
    }
}

package nonisolated struct RotationEffect: GeometryEffect {
    package var angle: Angle
    package var anchor: UnitPoint

    package func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(rotationAngle: angle.radians)).anchored(at: anchor.point(in: size))
    }

    package var animatableData: AnimatablePair<Double, UnitPoint.AnimatableData> {
        get { AnimatablePair(angle.radians, anchor.animatableData) }
        set { (angle.radians, anchor.animatableData) = (newValue.first, newValue.second) }
    }
}

package nonisolated struct Rotation3DEffect: GeometryEffect, Equatable {
    package var angle: Angle
    package var axis: SIMD3<Double>
    package var anchor: UnitPoint
    package var anchorZ: Double
    package var perspective: Double

    /// The eye is as far away as the view's longer side, divided by `perspective`.
    package func effectValue(size: CGSize) -> ProjectionTransform {
        let length = (axis * axis).sum().squareRoot()
        let distance = Double(max(size.width, size.height))
        guard length > 0, distance > 0 else { return ProjectionTransform() }
        let unit = axis / length
        let (sine, cosine) = (sin(angle.radians), cos(angle.radians))
        // Rodrigues' formula for the image of each basis vector.
        let along: SIMD3<Double> = unit * (1 - cosine)
        let x: SIMD3<Double> = along * unit.x + SIMD3(cosine, unit.z * sine, -unit.y * sine)
        let y: SIMD3<Double> = along * unit.y + SIMD3(-unit.z * sine, cosine, unit.x * sine)
        let z: SIMD3<Double> = along * unit.z + SIMD3(unit.y * sine, -unit.x * sine, cosine)
        func project(_ point: SIMD3<Double>, weight: Double) -> SIMD3<Double> {
            SIMD3(point.x, point.y, weight - point.z * perspective / distance)
        }
        let origin = project(z * -anchorZ, weight: 1)
        return ProjectionTransform(rows: project(x, weight: 0), project(y, weight: 0), origin).anchored(
            at: anchor.point(in: size))
    }

    package var animatableData: AnimatableVector {
        get { AnimatableVector([angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y, anchorZ, perspective]) }
        set {
            (angle.radians, axis) = (newValue[0], SIMD3(newValue[1], newValue[2], newValue[3]))
            (anchor, anchorZ, perspective) = (UnitPoint(x: newValue[4], y: newValue[5]), newValue[6], newValue[7])
        }
    }
}

package nonisolated struct ProjectionEffect: GeometryEffect {
    package let transform: ProjectionTransform

    package func effectValue(size: CGSize) -> ProjectionTransform { transform }
}
