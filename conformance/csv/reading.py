# Quotes, escapes and fields that span lines.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, import csv, builtin Exception, builtin eval, builtin list, builtin repr, builtin type
# exercises: parse_process_char
# since: 3.13
import csv
def read(*lines, **options):
    return list(csv.reader(lines, **options))
for source in r"""
read('a,"b""c",', "")
read('"a\n', 'b"')
read("a\\,b", escapechar="\\")
read('1,"2"', quoting=csv.QUOTE_NONNUMERIC)
read(',""', quoting=csv.QUOTE_NOTNULL)
read('"a"b', strict=True)
read("a\rb")
read(b"")
read(delimiter='"')
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
