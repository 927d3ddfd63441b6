# A field with an equals sign shows its own source, without comments.
# level: detail
# needs: f-strings, builtin repr
# exercises: _PyPegen_formatted_value
# since: 3.13
x = 5
print(f"{x=}", f"{ x + 1 = }", f"{x=!s:>3}", f"{x=:03}", f"{x==5}", f"{x!=5=}", f"{'#'=}")
print(repr(f"""{x # a comment
=}"""), f"{x:{x=}}" if False else "", f"{ {1: 2}[1]=}")
