"""Typed answers from a language model, through any server that speaks OpenAI's protocol."""
