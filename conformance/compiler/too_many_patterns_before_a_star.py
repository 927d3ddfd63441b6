# At most 255 patterns may come before a star that binds a name.
# level: detail
# needs: exceptions, f-strings, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_unpack_helper
# since: 3.10
for count, star in (255, "*rest"), (256, "*rest"), (256, "*_"):
    try:
        compile(f"match s:\n case [{'1, ' * count}{star}]: pass", "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")
