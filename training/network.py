"""The network: four convolutions, an LSTM in each direction, and a class for every four columns."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from alphabet import ALPHABET

COLUMNS_A_STEP = 4
# platen's 16-bit arithmetic holds values up to this.
LARGEST_ACTIVATION = 15.99


@dataclass(frozen=True)
class Window:
    """A convolution. The pairs are rows and columns."""

    channels: int
    size: tuple[int, int]
    stride: tuple[int, int]
    padding: tuple[int, int]


WINDOWS = [
    Window(32, (6, 6), (2, 2), (2, 2)),
    Window(64, (3, 3), (2, 2), (1, 1)),
    Window(80, (3, 3), (2, 1), (1, 1)),
    Window(192, (4, 3), (4, 1), (0, 1)),
]
MEMORY = 128


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        inputs = [1] + [window.channels for window in WINDOWS]
        self.convolutions = nn.ModuleList(
            nn.Conv2d(count, window.channels, window.size, window.stride, window.padding, bias=False)
            for count, window in zip(inputs, WINDOWS, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(window.channels, momentum=0.02) for window in WINDOWS)
        self.memory = nn.LSTM(inputs[-1], MEMORY, bidirectional=True)
        self.classes = nn.Linear(2 * MEMORY, len(ALPHABET) + 1)

    def forward(self, lines: Tensor) -> Tensor:
        """From lines × 1 × rows × columns to the log-probabilities of steps × lines × classes."""
        features = lines.contiguous(memory_format=torch.channels_last)
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            features = norm(convolution(features)).contiguous(memory_format=torch.channels_last).relu_()
        steps = features.squeeze(2).permute(2, 0, 1).clamp(max=LARGEST_ACTIVATION)
        return self.classes(self.memory(steps)[0]).log_softmax(2)
