# The C locale has no grouping, and orders text by code point.
# level: detail
# needs: functions, lambda, exceptions, import _locale, builtin Exception, builtin ascii, builtin repr, builtin str, builtin type
# exercises: _locale_setlocale_impl
# since: 3.13
import _locale

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

print(_locale.setlocale(_locale.LC_ALL, "C"), _locale.localeconv())
print(_locale.nl_langinfo(_locale.DAY_1), repr(_locale.nl_langinfo(_locale.ERA)), _locale.gettext("text"))
print(_locale.strcoll("B", "a") < 0, ascii(_locale.strxfrm("a😀")))
attempt(lambda: _locale.setlocale(_locale.LC_ALL, "no such locale"))
attempt(lambda: _locale.nl_langinfo(-1))
