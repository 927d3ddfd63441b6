# Malformed import statements are refused.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_import
# since: 3.9
for source in "import", "import .a", "import a as b.c", "import (a)", "from a import b,", "from a import b.c", "from a import (*)", "from a import *, b", "from a import ()":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
