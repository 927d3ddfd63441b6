# Symbols, odd spaces and leading marks cannot be in a name.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: verify_identifier
# since: 3.9
for source in "€ = 1", "a$ = 1", "a?", "`a`", "a\xa0= 1", "٣x = 1", "x² = 1":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
