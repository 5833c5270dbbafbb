<template>
  <h1 class="screen">Notes</h1>
</template>
