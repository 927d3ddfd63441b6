# A SyntaxError records the last compound statement before it, unless that is a function.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_set_syntax_error_metadata
# since: 3.14
for source in ["a b", "if a:\n if b: c\nd e", "a\n@b\nclass C: pass\nd e", "if a: b\ndef f(): c\nd e"]:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error._metadata)
