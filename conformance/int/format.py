# Grouping, padding with zeros and prefixes work together.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: format_long_internal
# since: 3.11
for source in r"""
f"{1234567:,}"
f"{-1234:012,}"
f"{2**40:#_x}"
f"{5:#010b}"
f"{42:*^+9}"
f"{42:=+6}"
f"{955:c}"
f"{3:.1%}"
f"{1:.2}"
f"{1:,x}"
f"{1:+c}"
f"{-1:c}"
f"{1:z}"
f"{1:s}"
f"{1:,_}"
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
