"""Defines PyTorch operators, and skips their dispatch where nothing can tell the difference."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from gfxgen.errors import Error
from gfxgen.torch._replays import describe, replaying
from torch import Tensor, is_grad_enabled
from torch._C import _any_requires_grad
from torch.autograd import forward_ad

Operator = Callable[..., Tensor]
Gradients = tuple[Tensor | None, ...]


def _refuse_tangents(arguments: Sequence[Any]) -> None:
    """PyTorch would drop them without a word."""
    if not torch.compiler.is_compiling() and any(
        isinstance(x, Tensor) and forward_ad.unpack_dual(x).tangent is not None for x in arguments
    ):
        raise Error("gfxgen.torch has no forward-mode derivatives")


def register(launch: Operator, fake: Operator) -> Any:
    """Registers `_name` as torch.ops.gfxgen.name, with no gradient."""
    registered = torch.library.custom_op(f"gfxgen::{launch.__name__[1:]}", launch, mutates_args=())
    registered.register_fake(fake)
    return registered


def _add_shortcut(operator: Any, repeat: Operator) -> None:
    """For compiled code, which calls the operator itself.

    The way into the dispatcher and back out to Python takes a third of such a call's time.
    """
    usual, arguments = type(operator), operator._schema.arguments
    defaults = tuple(x.default_value for x in arguments if x.has_default_value())
    left_out = {len(arguments) - k: defaults[len(defaults) - k :] for k in range(len(defaults) + 1)}

    def call(self: Any, /, *given: Any, **named: Any) -> Any:
        rest = None if named else left_out.get(len(given))
        description = None if rest is None else describe(whole := given + rest)
        if description is None or (is_grad_enabled() and _any_requires_grad(*given)):
            return usual.__call__(self, *given, **named)
        return repeat(whole, description)

    operator.__class__ = type(usual.__name__, (usual,), {"__call__": call})


def define(
    launch: Operator,
    fake: Operator,
    save: Callable[[Any, tuple[Any, ...], Tensor], None],
    backward: Callable[[Any, Tensor], Gradients],
    copies_first: bool = False,
) -> Operator:
    """Registers an operator. The result calls it, and takes every argument, by position.

    `backward` ends with one more None than there are arguments, for their description.
    """
    register(launch, fake).register_autograd(backward, setup_context=save)
    name, repeat = launch.__name__[1:], replaying(launch, copies_first)
    dispatch: Operator = getattr(torch.ops.gfxgen, name).default
    _add_shortcut(dispatch, repeat)

    def forward(ctx: Any, *given: Any) -> Tensor:
        arguments = given[:-1]
        result = repeat(arguments, given[-1])
        save(ctx, arguments, result)
        return result

    passes = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    function: Any = type(f"gfxgen_{name}", (torch.autograd.Function,), passes)
    # These two skip wrappers in Python that serve only functorch, and functions that define vjp.
    record: Operator = super(torch.autograd.Function, function).apply
    function._backward_cls.apply = backward

    def call(*arguments: Any) -> Tensor:
        description = describe(arguments)
        if description is None:
            _refuse_tangents(arguments)
            return dispatch(*arguments)
        if is_grad_enabled() and _any_requires_grad(*arguments):
            return record(*arguments, description)
        return repeat(arguments, description)

    return call
