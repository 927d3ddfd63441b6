# The expression keeps leading blanks, and loses trailing ones and comments.
# level: detail
# needs: builtin eval, builtin repr
# exercises: _strip_interpolation_expr
# since: 3.14
for source in "t'{ 1 + 1 }'", "t'{1 = }'", "t'''{1 # note\n + 1}'''", "t'{\"#\" !r}'":
    print(repr(eval(source).interpolations[0].expression))
