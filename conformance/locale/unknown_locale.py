# An unknown locale is refused, and the old one stays.
# level: language
# needs: exceptions, import locale
# exercises: _locale_setlocale_impl
# since: 3.9
import locale
locale.setlocale(locale.LC_ALL, "C")
try:
    locale.setlocale(locale.LC_ALL, "no such locale")
except locale.Error:
    print("Error", locale.setlocale(locale.LC_ALL))
