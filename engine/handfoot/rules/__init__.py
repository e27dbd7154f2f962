"""The rules, each written once as a plain function of counts and options.

The engine calls these functions, and `handfoot_verify.translate` turns the same source into Z3
terms, so they keep to a small part of Python: no assignment to anything but a name, no `while`, no
truth value taken from a number. A `*_fault` function returns a refusal's code, or None. Each
docstring starts with the numbered rules that it implements.
"""
