# Keyword patterns read attributes, and a missing one fails the match.
# level: language
# needs: complex, match, builtin complex
# exercises: match_class_attr
# since: 3.10
match 3 + 4j:
    case complex(missing=_):
        print("missing")
    case complex(real=0):
        print("zero")
    case complex(imag=y, real=x):
        print(x, y)
