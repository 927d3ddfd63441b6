# swapcase uses full mappings, and leaves title-case letters.
# level: language
# needs: builtin ascii
# exercises: do_swapcase
# since: 3.9
print("aB1\xdf".swapcase(), ascii("\u01c5".swapcase()), "A\u03a3".swapcase())
