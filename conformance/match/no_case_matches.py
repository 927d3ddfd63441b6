# A match with no fitting case does nothing.
# level: language
# needs:
# exercises: codegen_match_inner
# since:
for x in 3, 4:
    match x:
        case 1:
            print("one")
    print("after", x)
