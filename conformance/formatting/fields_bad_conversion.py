# A conversion is one of three letters.
# level: language
# needs:
# exercises: do_conversion
# since:
for text in "{!x}", "{!}", "{!rs}", "{!R}":
    try:
        text.format(1)
    except ValueError:
        print("ValueError")
