# An invalid escape is a warning, which the filters can turn into a SyntaxError.
# level: detail
# needs: keyword-arguments, exceptions, with, comprehensions, slices, import warnings, builtin SyntaxError, builtin compile, builtin str
# exercises: warn_invalid_escape_sequence
# since: 3.14
import warnings

for source in [r"'ab\d'", r"b'\q'", r"'\400'", "'''a\nb\\d'''", r"f'\d{1}'", r"f'{1:\d}'"]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        compile(source, "<case>", "exec")
        print([(it.lineno, str(it.message)[:36]) for it in caught])
        warnings.simplefilter("error")
        try:
            compile(source, "<case>", "exec")
        except SyntaxError as error:
            print(error.lineno, error.offset, error.end_offset, error.msg)
