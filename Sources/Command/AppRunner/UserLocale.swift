import SheenFoundation

// On Linux Foundation's current locale is international English whatever the user has set. `sheen` links these in
// place of its getters, so that a bare `formatted()` agrees with the views.

@_silgen_name("sheen_user_locale")
package func userLocale() -> Locale { .user }

@_silgen_name("sheen_user_calendar")
package func userCalendar() -> Calendar {
    var calendar = Calendar(identifier: Locale.user.calendar.identifier)
    calendar.locale = .user
    return calendar
}
