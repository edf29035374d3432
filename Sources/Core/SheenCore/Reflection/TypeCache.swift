/// Something worked out once for each type.
@MainActor
@usableFromInline
package final class TypeCache<Plan> {
    @usableFromInline var plans: [TypeKey: Plan] = [:]

    package init() {}

    @inlinable
    package func plan(for type: Any.Type, make: () -> Plan) -> Plan {
        if let plan = plans[TypeKey(type)] { return plan }
        let plan = make()
        plans[TypeKey(type)] = plan
        return plan
    }
}
