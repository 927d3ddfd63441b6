# A pattern binds a name once, and alternatives bind the same names.
# level: language
# needs:
# exercises: codegen_pattern_helper_store_name
# since:
for pattern in "a, a", "[a] as a", "{1: a, **a}", "[a] | [b]", "[a] | []":
    try:
        compile("match v:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
