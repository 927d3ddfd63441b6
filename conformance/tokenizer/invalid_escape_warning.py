# Only the first invalid escape of a literal warns, on its own line.
# level: detail
# needs: keyword-arguments, with, comprehensions, import warnings, builtin ascii, builtin eval, builtin str
# exercises: warn_invalid_escape_sequence
# since: 3.14
import warnings

for source in [r'"\d\e"', r'b"\u"', r'"\777"', '"""\n\n\\q"""', r'f"\{1}"', r'f"{1:\>3}"', r'r"\d"']:
    with warnings.catch_warnings(record=True, action="always") as caught:
        print(ascii(eval(source)), [(warning.lineno, str(warning.message)) for warning in caught])
